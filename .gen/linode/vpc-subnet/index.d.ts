import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface VpcSubnetConfig extends cdktf.TerraformMetaArguments {
    readonly ipv4: string;
    readonly label: string;
    readonly vpcId: number;
}
export interface VpcSubnetLinodesInterfaces {
}
export declare function vpcSubnetLinodesInterfacesToTerraform(struct?: VpcSubnetLinodesInterfaces): any;
export declare function vpcSubnetLinodesInterfacesToHclTerraform(struct?: VpcSubnetLinodesInterfaces): any;
export declare class VpcSubnetLinodesInterfacesOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): VpcSubnetLinodesInterfaces | undefined;
    set internalValue(value: VpcSubnetLinodesInterfaces | undefined);
    get active(): cdktf.IResolvable;
    get id(): number;
}
export declare class VpcSubnetLinodesInterfacesList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): VpcSubnetLinodesInterfacesOutputReference;
}
export interface VpcSubnetLinodes {
}
export declare function vpcSubnetLinodesToTerraform(struct?: VpcSubnetLinodes): any;
export declare function vpcSubnetLinodesToHclTerraform(struct?: VpcSubnetLinodes): any;
export declare class VpcSubnetLinodesOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): VpcSubnetLinodes | undefined;
    set internalValue(value: VpcSubnetLinodes | undefined);
    get id(): number;
    private _interfaces;
    get interfaces(): VpcSubnetLinodesInterfacesList;
}
export declare class VpcSubnetLinodesList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): VpcSubnetLinodesOutputReference;
}
export declare class VpcSubnet extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_vpc_subnet";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: VpcSubnetConfig);
    get created(): string;
    get id(): string;
    private _ipv4?;
    get ipv4(): string;
    set ipv4(value: string);
    get ipv4Input(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _linodes;
    get linodes(): VpcSubnetLinodesList;
    get updated(): string;
    private _vpcId?;
    get vpcId(): number;
    set vpcId(value: number);
    get vpcIdInput(): number;
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
