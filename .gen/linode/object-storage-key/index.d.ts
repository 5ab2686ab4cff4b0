import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface ObjectStorageKeyConfig extends cdktf.TerraformMetaArguments {
    readonly label: string;
    readonly regions?: string[];
    readonly bucketAccess?: ObjectStorageKeyBucketAccess[] | cdktf.IResolvable;
}
export interface ObjectStorageKeyRegionsDetails {
}
export declare function objectStorageKeyRegionsDetailsToTerraform(struct?: ObjectStorageKeyRegionsDetails): any;
export declare function objectStorageKeyRegionsDetailsToHclTerraform(struct?: ObjectStorageKeyRegionsDetails): any;
export declare class ObjectStorageKeyRegionsDetailsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): ObjectStorageKeyRegionsDetails | undefined;
    set internalValue(value: ObjectStorageKeyRegionsDetails | undefined);
    get endpointType(): string;
    get id(): string;
    get s3Endpoint(): string;
}
export declare class ObjectStorageKeyRegionsDetailsList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): ObjectStorageKeyRegionsDetailsOutputReference;
}
export interface ObjectStorageKeyBucketAccess {
    readonly bucketName: string;
    readonly cluster?: string;
    readonly permissions: string;
    readonly region?: string;
}
export declare function objectStorageKeyBucketAccessToTerraform(struct?: ObjectStorageKeyBucketAccess | cdktf.IResolvable): any;
export declare function objectStorageKeyBucketAccessToHclTerraform(struct?: ObjectStorageKeyBucketAccess | cdktf.IResolvable): any;
export declare class ObjectStorageKeyBucketAccessOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): ObjectStorageKeyBucketAccess | cdktf.IResolvable | undefined;
    set internalValue(value: ObjectStorageKeyBucketAccess | cdktf.IResolvable | undefined);
    private _bucketName?;
    get bucketName(): string;
    set bucketName(value: string);
    get bucketNameInput(): string;
    private _cluster?;
    get cluster(): string;
    set cluster(value: string);
    resetCluster(): void;
    get clusterInput(): string;
    private _permissions?;
    get permissions(): string;
    set permissions(value: string);
    get permissionsInput(): string;
    private _region?;
    get region(): string;
    set region(value: string);
    resetRegion(): void;
    get regionInput(): string;
}
export declare class ObjectStorageKeyBucketAccessList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: ObjectStorageKeyBucketAccess[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): ObjectStorageKeyBucketAccessOutputReference;
}
export declare class ObjectStorageKey extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_object_storage_key";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: ObjectStorageKeyConfig);
    get accessKey(): string;
    get id(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    get limited(): cdktf.IResolvable;
    private _regions?;
    get regions(): string[];
    set regions(value: string[]);
    resetRegions(): void;
    get regionsInput(): string[];
    private _regionsDetails;
    get regionsDetails(): ObjectStorageKeyRegionsDetailsList;
    get secretKey(): string;
    private _bucketAccess;
    get bucketAccess(): ObjectStorageKeyBucketAccessList;
    putBucketAccess(value: ObjectStorageKeyBucketAccess[] | cdktf.IResolvable): void;
    resetBucketAccess(): void;
    get bucketAccessInput(): cdktf.IResolvable | ObjectStorageKeyBucketAccess[];
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
